package io.feedaudit.testing;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.system.NameLookup;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Any number of sites on one WireMock server. A host exists once something is served there. */
public final class Web implements AfterEachCallback, NameLookup {
    private final WireMockServer server = new WireMockServer(WireMockConfiguration.options()
            .bindAddress("127.0.0.1")
            .dynamicPort()
            .gzipDisabled(true));
    private final Map<String, Integer> ports = new ConcurrentHashMap<>();
    private final AtomicInteger scenarios = new AtomicInteger();

    public Web() {
        server.start();
        server.stubFor(any(anyUrl()).atPriority(10).willReturn(status(404)));
    }

    public static ResponseDefinitionBuilder redirect(int code, String location) {
        return status(code).withHeader("Location", location);
    }

    /** Gives the answers in turn, and then repeats the last. Returns the address. */
    public String serve(String url, ResponseDefinitionBuilder... answers) {
        String scenario = "turns" + scenarios.incrementAndGet();
        for (int turn = 0; turn < answers.length; turn++) {
            server.stubFor(at(url).inScenario(scenario)
                    .whenScenarioStateIs(turn == 0 ? Scenario.STARTED : "turn" + turn)
                    .willSetStateTo(turn + 1 < answers.length ? "turn" + (turn + 1) : null)
                    .willReturn(answers[turn]));
        }
        return url;
    }

    /** Answers only requests with this header. */
    public void serveIf(String url, String header, String value, ResponseDefinitionBuilder answer) {
        server.stubFor(at(url).atPriority(1).withHeader(header, equalTo(value)).willReturn(answer));
    }

    public void stub(String host, MappingBuilder mapping) {
        ports.put(host, port());
        server.stubFor(mapping.withHost(equalTo(host)));
    }

    /** Puts a host on another server of the test's. */
    public void route(String host, int port) {
        ports.put(host, port);
    }

    public void unplug(String host) {
        ports.remove(host);
    }

    public int port() {
        return server.port();
    }

    /** Oldest first. */
    public List<LoggedRequest> requests() {
        return server.findAll(anyRequestedFor(anyUrl()));
    }

    public List<LoggedRequest> requests(String url) {
        return requests().stream().filter(request -> urlOf(request).equals(url)).toList();
    }

    public List<String> asked() {
        return requests().stream().map(Web::urlOf).toList();
    }

    @Override
    public List<InetSocketAddress> find(String host, int port) throws UnknownHostException {
        Integer actual = ports.get(host);
        if (actual == null) {
            throw new UnknownHostException(host + ": Name or service not known");
        }
        return List.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), actual));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        server.stop();
    }

    private MappingBuilder at(String url) {
        Address address = Address.parse(url).orElseThrow();
        ports.put(address.host(), port());
        return get(urlEqualTo(address.target())).withHost(equalTo(address.host()));
    }

    private static String urlOf(LoggedRequest request) {
        return "http://" + request.getHeader("Host") + request.getUrl();
    }
}
