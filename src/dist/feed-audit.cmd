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
rem The output is UTF-8. The console keeps a code page, so its own is put back. chcp would read a list that is piped in.
for /f "tokens=2 delims=:." %%p in ('%SystemRoot%\System32\chcp.com ^<nul') do set "CODE_PAGE=%%p"
if defined CODE_PAGE "%SystemRoot%\System32\chcp.com" 65001 <nul >nul
"%JAVA%" -XX:TieredStopAtLevel=1 "-Dfeed-audit.program=%~0" %JAVA_OPTS% -jar "%~dp0lib\feed-audit.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined CODE_PAGE "%SystemRoot%\System32\chcp.com" %CODE_PAGE% <nul >nul
exit /b %STATUS%
