package io.feedaudit.fetch.system;

import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Failure.Fault;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xbill.DNS.AAAARecord;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.CNAMERecord;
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
import org.xbill.DNS.TextParseException;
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
        List<Message> denials = new ArrayList<>();
        for (int type : List.of(Type.A, Type.AAAA)) {
            Message answer = ask(host, type);
            List<InetSocketAddress> found = answer.getSection(Section.ANSWER).stream()
                    .flatMap(record -> Stream.ofNullable(
                            record instanceof ARecord four
                                    ? four.getAddress()
                                    : record instanceof AAAARecord six ? six.getAddress() : null))
                    .map(address -> new InetSocketAddress(address, port))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
            denials.add(answer);
            if (answer.getRcode() == Rcode.NXDOMAIN) {
                break;
            }
        }
        // A filter may hide only the IPv4 address, so the first denial is the one to prove.
        Message denial = denials.get(0);
        if (!isProven(host, denial)) {
            throw new LookupFailedException(
                    Fault.OUT_OF_REACH,
                    "a DNS filter seems to block the name " + host
                            + ": the resolver denies it, but not on the word of its zone");
        }
        throw new LookupFailedException(
                Fault.NO_SUCH_HOST,
                "the resolver says that the name " + host
                        + (denial.getRcode() == Rcode.NXDOMAIN ? " does not exist" : " has no address"));
    }

    /**
     * A true denial comes with the SOA of a zone above the name or its alias's target (RFC 2308); a name without an
     * address may be that zone itself. A filter makes up an SOA for the very name, or gives none.
     */
    private boolean isProven(String host, Message denial) {
        Name zone = zoneIn(denial);
        if (zone == null) {
            return isUnregistered(host);
        }
        Stream<Name> targets = denial.getSection(Section.ANSWER).stream()
                .flatMap(record -> Stream.ofNullable(record instanceof CNAMERecord alias ? alias.getTarget() : null));
        return Stream.concat(Stream.of(denial.getQuestion().getName()), targets)
                .anyMatch(name -> name.subdomain(zone) && (!name.equals(zone) || denial.getRcode() == Rcode.NOERROR));
    }

    /** The caches of old routers drop the SOA too, but pass it on for a name that they have not seen. */
    private boolean isUnregistered(String host) {
        try {
            Name zone = zoneIn(
                    ask("x" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "." + host, Type.A));
            Name domain = Name.fromString(Domains.platform(host), Name.root);
            return zone != null && domain.subdomain(zone) && !domain.equals(zone);
        } catch (LookupFailedException | TextParseException unproven) {
            return false;
        }
    }

    private static @Nullable Name zoneIn(Message answer) {
        return answer.getSection(Section.AUTHORITY).stream()
                .filter(record -> record.getType() == Type.SOA)
                .map(record -> record.getName())
                .findFirst()
                .orElse(null);
    }

    /** Returns only an answer that gives or denies what was asked. */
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
                throw new LookupFailedException(Fault.OUT_OF_REACH, "a DNS filter blocks the name " + host);
            }
            // A server that neither recurses nor has authority has not looked.
            boolean knows =
                    answer.getHeader().getFlag(Flags.RA) || answer.getHeader().getFlag(Flags.AA);
            if ((code == Rcode.NOERROR || code == Rcode.NXDOMAIN) && knows) {
                return answer;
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
