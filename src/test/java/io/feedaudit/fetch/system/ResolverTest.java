package io.feedaudit.fetch.system;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.CNAMERecord;
import org.xbill.DNS.DClass;
import org.xbill.DNS.ExtendedErrorCodeOption;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.Name;
import org.xbill.DNS.OPTRecord;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.SOARecord;
import org.xbill.DNS.Section;

/** The system's lookup fails in its usual words, and a resolver on loopback says why. */
class ResolverTest extends FetchTest {
    private static final FetchRequest.Timing LOOK = new FetchRequest.Timing(Duration.ZERO, true, true, 1);

    private final DatagramSocket server = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final AtomicInteger queries = new AtomicInteger();

    private final NameLookup failing = new NameLookup() {
        @Override
        public List<InetSocketAddress> find(String host, int port) throws UnknownHostException {
            throw new UnknownHostException(host + ": Name or service not known");
        }

        @Override
        public Optional<Resolver> resolver() {
            return Optional.of(new Resolver(() -> List.of((InetSocketAddress) server.getLocalSocketAddress())));
        }
    };

    ResolverTest() throws SocketException {}

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # code   | it recurses | extended error | fault
            NXDOMAIN | true        |                | NO_SUCH_HOST
            NOERROR  | true        |                | NO_SUCH_HOST
            SERVFAIL | true        |                | LOOKUP
            REFUSED  | true        |                | MACHINE
            NXDOMAIN | false       |                | MACHINE
            NOERROR  | false       |                | MACHINE
            NXDOMAIN | true        | 15             | OUT_OF_REACH
            """)
    void onlyTheResolversOwnWordMakesANameMissing(String code, boolean recurses, Integer error, Failure.Fault fault) {
        answerWith(answer -> {
            answer.getHeader().setRcode(Rcode.value(code));
            addZone(answer, "test.");
            if (!recurses) {
                answer.getHeader().unsetFlag(Flags.RA);
            }
            if (error != null) {
                answer.addRecord(new OPTRecord(1232, 0, 0, 0, new ExtendedErrorCodeOption(error)), Section.ADDITIONAL);
            }
        });

        assertThat(look("http://a.test/").failure().fault()).isEqualTo(fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # code   | alias of    | SOA         | SOA for a fresh name | fault
    NXDOMAIN |             | a.test.     |         | NO_SUCH_HOST
    NXDOMAIN | b.cdn.test. | cdn.test.   |         | NO_SUCH_HOST
    NOERROR  |             | www.a.test. |         | NO_SUCH_HOST
    NXDOMAIN |             | www.a.test. | test.   | OUT_OF_REACH
    NXDOMAIN | b.cdn.test. | b.cdn.test. |         | OUT_OF_REACH
    NXDOMAIN |             | rpz.local.  |         | OUT_OF_REACH
    NXDOMAIN |             |             | test.   | NO_SUCH_HOST
    NOERROR  |             |             | test.   | NO_SUCH_HOST
    NXDOMAIN |             |             | a.test. | OUT_OF_REACH
    NXDOMAIN |             |             |         | OUT_OF_REACH
    NOERROR  |             |             |         | OUT_OF_REACH
    """)
    void aDenialWithoutItsZonesWordIsAFilters(
            String code, String alias, String zone, String freshZone, Failure.Fault fault) {
        answerWith(answer -> {
            Name asked = answer.getQuestion().getName();
            boolean fresh = !asked.toString().equals("www.a.test.");
            answer.getHeader().setRcode(fresh ? Rcode.NXDOMAIN : Rcode.value(code));
            if (alias != null) {
                answer.addRecord(new CNAMERecord(asked, DClass.IN, 60, Name.fromConstantString(alias)), Section.ANSWER);
            }
            addZone(answer, fresh ? freshZone : zone);
        });
        Failure failure = look("http://www.a.test/").failure();
        assertThat(failure.fault()).isEqualTo(fault);
        assertThat(failure.message().contains("DNS filter")).isEqualTo(fault == Failure.Fault.OUT_OF_REACH);
    }

    private static void addZone(Message answer, String zone) {
        if (zone != null) {
            Name name = Name.fromConstantString(zone);
            answer.addRecord(new SOARecord(name, DClass.IN, 60, name, name, 1, 1, 1, 1, 1), Section.AUTHORITY);
        }
    }

    @Test
    void aResolverThatCannotBeAskedProvesNothing() {
        assertThat(look("http://a.test/").failure().fault()).isEqualTo(Failure.Fault.LOOKUP);
    }

    @Test
    void anAddressThatTheResolverHasIsUsed() {
        answerWith(answer -> answer.addRecord(
                new ARecord(answer.getQuestion().getName(), DClass.IN, 60, InetAddress.getLoopbackAddress()),
                Section.ANSWER));

        assertThat(look(web.serve("http://a.test:" + web.port() + "/", ok())).succeeded())
                .isTrue();
    }

    @Test
    void neitherTheMainPassNorALocalNameCostsAQuery() {
        answerWith(answer -> answer.getHeader().setRcode(Rcode.NXDOMAIN));

        assertThat(fetch(listed("http://a.test/"), network(PATIENT, failing))
                        .failure()
                        .fault())
                .isEqualTo(Failure.Fault.LOOKUP);
        assertThat(look("http://nas.lan/").failure().fault()).isEqualTo(Failure.Fault.OUT_OF_REACH);
        assertThat(queries).hasValue(0);
    }

    private FetchResult look(String url) {
        return fetch(listed(url).timed(LOOK), network(PATIENT, failing));
    }

    private void answerWith(Consumer<Message> script) {
        RawServer.inBackground(() -> {
            try {
                while (true) {
                    DatagramPacket packet = new DatagramPacket(new byte[512], 512);
                    server.receive(packet);
                    queries.incrementAndGet();
                    Message answer = new Message(packet.getData());
                    answer.removeAllRecords(Section.ADDITIONAL);
                    answer.getHeader().setFlag(Flags.QR);
                    answer.getHeader().setFlag(Flags.RA);
                    script.accept(answer);
                    packet.setData(answer.toWire());
                    server.send(packet);
                }
            } catch (IOException expected) { // The test is over.
            }
        });
    }
}
