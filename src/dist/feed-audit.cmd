@echo off
rem Starts feed-audit from the unpacked archive.
setlocal

set "JAVA=%~dp0runtime\bin\java.exe"
if exist "%JAVA%" goto start

set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"

rem Only Java 17 and later know this flag.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not errorlevel 1 goto start
echo feed-audit: Java 17 or newer is needed, and none was found; install it, or set JAVA_HOME 1>&2
exit /b 4

:start
"%JAVA%" -XX:TieredStopAtLevel=1 "-Dfeed-audit.program=%~0" %JAVA_OPTS% -jar "%~dp0lib\feed-audit.jar" %*
exit /b %ERRORLEVEL%
