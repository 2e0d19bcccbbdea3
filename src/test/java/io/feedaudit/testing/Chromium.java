package io.feedaudit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A real browser that can reach nothing but loopback. A test fails if the page's script throws. */
public final class Chromium implements BeforeEachCallback, AfterEachCallback {
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        // It warns about bindings to the DevTools protocol, which these tests do not use.
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("CHROMIUM", "chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("CHROMEDRIVER", "chromedriver"))
                        .build(),
                options);
        resize(1280, 900);
        live("en-US", "UTC");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver == null) {
            return;
        }
        try {
            assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                    .map(LogEntry::getMessage)
                    .filteredOn(message -> !message.contains("Failed to load resource"))
                    .isEmpty();
        } finally {
            driver.quit();
        }
    }

    public ChromeDriver driver() {
        return driver;
    }

    public void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public void live(String locale, String zone) {
        driver.executeCdpCommand("Emulation.setLocaleOverride", Map.of("locale", locale));
        driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The review's bar would cover what the driver scrolls only just into view. */
    public void click(String selector) {
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", find(selector));
        find(selector).click();
    }

    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** The text of each visible match, on one line. */
    @SuppressWarnings("unchecked")
    public List<String> texts(String selector) {
        return (List<String>) inspect(
                "[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
                        + ".map(e => e.innerText.replace(/\\s+/g, ' ').trim())",
                selector);
    }

    public String text(String selector) {
        return String.join(" ", texts(selector));
    }

    /** Evaluates with everything laid out, as it would be once scrolled to. */
    public Object inspect(String expression, Object... arguments) {
        return driver.executeScript("""
        const style = document.head.appendChild(document.createElement('style'));
        style.textContent = '* { content-visibility: visible !important }';
        try { return %s; } finally { style.remove(); }""".formatted(expression), arguments);
    }

    public Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    private static File program(String setting, String... names) {
        String chosen = System.getenv(setting);
        return (chosen != null ? Stream.of(chosen) : Stream.of(names))
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder).resolve(name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("put " + names[0] + " on the PATH, or name it in " + setting))
                .toFile();
    }
}
