package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure.Fault;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xbill.DNS.AAAARecord;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.DClass;
import org.xbill.DNS.EDNSOption;
import org.xbill.DNS.ExtendedErrorCodeOption;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.Name;
import org.xbill.DNS.OPTRecord;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.ResolverConfig;
import org.xbill.DNS.Section;
import org.xbill.DNS.SimpleResolver;
import org.xbill.DNS.Type;

/** Asks the machine's DNS resolver itself. The system's lookup gives a passing failure and a missing name the same words. */
public final class Resolver {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int MOST_SERVERS = 3;

    /** The extended errors Blocked, Censored and Filtered of RFC 8914. */
    private static final Set<Integer> FILTERED = Set.of(15, 16, 17);

    private final Supplier<List<InetSocketAddress>> servers;

    public Resolver(Supplier<List<InetSocketAddress>> servers) {
        this.servers = servers;
    }

    static List<InetSocketAddress> configuredServers() {
        return ResolverConfig.getCurrentConfig().servers();
    }

    /** The host's addresses, if it has some after all. */
    List<InetSocketAddress> find(String host, int port) throws LookupFailedException {
        for (int type : List.of(Type.A, Type.AAAA)) {
            List<InetSocketAddress> found = ask(host, type).getSection(Section.ANSWER).stream()
                    .flatMap(record -> Stream.ofNullable(
                            record instanceof ARecord four
                                    ? four.getAddress()
                                    : record instanceof AAAARecord six ? six.getAddress() : null))
                    .map(address -> new InetSocketAddress(address, port))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        throw new LookupFailedException(
                Fault.NO_SUCH_HOST, "the resolver says that the name " + host + " has no address");
    }

    /** Returns only an answer without an error. */
    private Message ask(String host, int type) throws LookupFailedException {
        LookupFailedException trouble = new LookupFailedException(
                Fault.LOOKUP, "the name " + host + " could not be looked up, and the resolver could not be asked why");
        for (InetSocketAddress server :
                servers.get().stream().limit(MOST_SERVERS).toList()) {
            Message answer = query(server, host, type);
            if (answer == null) {
                continue;
            }
            int code = answer.getRcode();
            if (isFiltered(answer)) {
                throw new LookupFailedException(Fault.OUT_OF_REACH, "the resolver's filter blocks the name " + host);
            }
            // A server that neither recurses nor has authority has not looked.
            boolean knows =
                    answer.getHeader().getFlag(Flags.RA) || answer.getHeader().getFlag(Flags.AA);
            if (code == Rcode.NOERROR && knows) {
                return answer;
            }
            if (code == Rcode.NXDOMAIN && knows) {
                throw new LookupFailedException(
                        Fault.NO_SUCH_HOST, "the resolver says that the name " + host + " does not exist");
            }
            trouble = code == Rcode.SERVFAIL
                    ? new LookupFailedException(Fault.LOOKUP, "the resolver answers SERVFAIL for " + host)
                    : new LookupFailedException(
                            Fault.MACHINE,
                            "this machine's resolver declines to look up " + host + " (" + Rcode.string(code) + ")");
        }
        throw trouble;
    }

    private static @Nullable Message query(InetSocketAddress server, String host, int type) {
        try {
            SimpleResolver resolver = new SimpleResolver(server);
            resolver.setTimeout(PATIENCE);
            return resolver.send(Message.newQuery(
                    org.xbill.DNS.Record.newRecord(Name.fromString(host, Name.root), type, DClass.IN)));
        } catch (IOException silent) {
            return null;
        }
    }

    private static boolean isFiltered(Message answer) {
        OPTRecord options = answer.getOPT();
        return options != null
                && options.getOptions(EDNSOption.Code.EDNS_EXTENDED_ERROR).stream()
                        .anyMatch(option -> option instanceof ExtendedErrorCodeOption error
                                && FILTERED.contains(error.getErrorCode()));
    }
}
