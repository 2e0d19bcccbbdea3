package io.feedaudit.audit.search;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.PlatformAccount;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.evidence.Trace;
import io.feedaudit.verdict.FeedScope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a failing feed may be now. Each source is a method, and its ranks place it among the others: they follow how
 * often it found the feed among real moves, for each request that it costs.
 */
final class GuessSources {
    private final Evidence evidence;
    private final Observation seen;
    private final Trace failed;
    private final Address listed;
    private final Reach listedReach;
    private final Set<String> guessedFolders = new HashSet<>();

    GuessSources(Evidence evidence, Observation seen) {
        this.evidence = evidence;
        this.seen = seen;
        this.failed = seen.trace();
        this.listed = failed.start();
        // Readers copy htmlUrl from the feed, so a feed known to be public does not get to name a local site.
        this.listedReach = evidence.listedReach();
    }

    /** A move that was wrong mends itself. A stranger may have chosen any of them, so none reaches further than the listed one. */
    List<Guess> formerAddresses() {
        List<Address> former = evidence.past().background().formerAddresses().stream()
                .flatMap(key -> Address.parse(key.text()).stream())
                .map(evidence.subscription()::withOwnPassword)
                .toList();
        return guesses(Guess.Kind.KNOWN_PLACE, -former.size(), 1, former, listedReach);
    }

    /** Where the feed's newest entry sends its readers. */
    List<Guess> forwarding() {
        List<String> named = seen.outcome() instanceof Feed feed ? feed.traits().forwarding() : List.of();
        return guesses(
                Guess.Kind.FORWARDED,
                20,
                1,
                named.stream().flatMap(link -> Address.parse(link).stream()).toList(),
                failed.reach());
    }

    /** What a page declares to which the newest entry sends its readers. */
    List<Guess> fromForwardedPage(Observation answer) {
        return answer.outcome() instanceof Page page && page.kind().isOrdinary()
                ? links(Guess.Kind.FORWARDED, 1, page.feeds(), answer.trace())
                : List.of();
    }

    /** What the subscription and its past suggest. */
    List<Guess> fromTheSubscription() {
        return Stream.of(httpsTwin(), homePages(), platformFeeds(), pathTwins(), hostTwins())
                .flatMap(List::stream)
                .toList();
    }

    /** What a page suggests, be it a home page or the answer in place of the feed. */
    List<Guess> fromPage(Observation answer, boolean isHomePage) {
        Trace trace = answer.trace();
        List<Guess> guesses = new ArrayList<>();
        if (answer.outcome() instanceof Page page && (page.kind().isOrdinary() || page.kind() == Page.Kind.DEAD)) {
            guesses.addAll(links(Guess.Kind.DECLARED, 1, page.feeds(), trace));
            guesses.addAll(links(Guess.Kind.FEED, 30, page.anchors(), trace));
            guesses.addAll(links(
                    Guess.Kind.HOME_PAGE, 10, Stream.ofNullable(page.refresh()).toList(), trace));
        }
        if (isHomePage && !trace.hops().isEmpty()) {
            Address home =
                    secured(answer.succeeded() ? trace.end() : trace.end().withTarget("/"));
            PlatformAccount.at(home)
                    .ifPresent(account ->
                            guesses.addAll(guesses(Guess.Kind.KNOWN_PLACE, 20, 1, account.feeds(), trace.reach())));
            guesses.addAll(oldPathOnNewHost(home, trace.reach()));
            guesses.addAll(enginePaths(
                    home,
                    answer.outcome() instanceof Page page ? page.generator() : "",
                    trace.reach(),
                    trace.redirected() && !home.host().equals(trace.start().host())));
        }
        return guesses;
    }

    /** Its path is one that the host has been asked for anyway. */
    private List<Guess> httpsTwin() {
        return guesses(Guess.Kind.KNOWN_PLACE, 0, 1, listed.secure() ? List.of() : List.of(listed.twin()), listedReach);
    }

    /** By the list, by the feed as it is or as history knows it, or else by its address. A stranger's feed names none. */
    List<Guess> namedHomePages() {
        List<Guess> pages = new ArrayList<>();
        Past.Reading reading = evidence.past().reading();
        Feed today = seen.feed();
        Address.parse(evidence.subscription().siteUrl()).ifPresent(page -> pages.add(homePage(page, listedReach)));
        if (reading != null) {
            Address.parse(reading.feed().siteLink())
                    .ifPresent(page -> pages.add(homePage(page, Reach.namedBy(reading.local()))));
        } else if (today != null) {
            Address.parse(today.siteLink()).ifPresent(page -> pages.add(homePage(page, failed.reach())));
        }
        if (pages.isEmpty()) {
            Address likely = listed.withTarget(FeedScope.homeOf(listed));
            pages.add(
                    likely.target().equals("/") || PlatformAccount.at(likely).isPresent()
                            ? homePage(likely, listedReach)
                            : new Guess(Guess.Kind.LIKELY_HOME_PAGE, 10, likely, listedReach, null));
        }
        pages.removeIf(page -> isRootOfAService(page.address()));
        return pages;
    }

    private List<Guess> homePages() {
        List<Guess> pages = new ArrayList<>(namedHomePages());
        pages.add(homePage(listed.withTarget("/"), listedReach));
        if (failed.redirected()) {
            pages.add(homePage(failed.end().withTarget("/"), failed.reach()));
        }
        Address.parse(evidence.subscription().siteUrl())
                .ifPresent(page -> pages.add(homePage(page.withTarget("/"), listedReach)));
        pages.removeIf(page -> isRootOfAService(page.address()));
        return pages;
    }

    private List<Guess> platformFeeds() {
        List<Address> feeds = Stream.concat(
                        Stream.of(listed), Address.parse(evidence.subscription().siteUrl()).stream())
                .flatMap(address -> PlatformAccount.at(address).stream())
                .flatMap(account -> account.feeds().stream())
                .toList();
        return guesses(Guess.Kind.KNOWN_PLACE, 20, 1, feeds, listedReach);
    }

    /** With or without the slash, with or without /blog, and WordPress's Atom for its RSS. */
    private List<Guess> pathTwins() {
        String path = listed.path();
        String query = listed.target().substring(path.length());
        boolean isFile = path.lastIndexOf('.') > path.lastIndexOf('/');
        List<Guess> twins = new ArrayList<>();
        BiConsumer<Integer, String> add = (rank, other) ->
                twins.add(new Guess(Guess.Kind.FEED, rank, listed.withTarget(other + query), listedReach, null));
        add.accept(40, path.replaceAll("//+", "/"));
        if (path.length() > 1 && !isFile) {
            add.accept(40, path.endsWith("/") ? path.substring(0, path.length() - 1) : path + "/");
        }
        if (!evidence.platform().hosting()) {
            add.accept(175, path.startsWith("/blog/") ? path.substring("/blog".length()) : "/blog" + path);
        }
        if (path.endsWith("/feed/") && !FeedScope.of(listed).topic().isEmpty()) {
            add.accept(75, path + "atom/");
        }
        return twins;
    }

    /** With or without www, and with or without blog. */
    private List<Guess> hostTwins() {
        String host = listed.host();
        if (Domains.isLiteral(host)
                || Domains.isLocalName(host)
                || evidence.platform().hosting()
                || PlatformAccount.at(listed).isPresent()
                || !Domains.site(host).equals(Domains.platform(host))) {
            return List.of();
        }
        String site = Domains.site(host);
        List<Guess> twins = new ArrayList<>();
        BiConsumer<Integer, String> add =
                (rank, other) -> twins.add(new Guess(Guess.Kind.FEED, rank, listed.withHost(other), listedReach, null));
        if (host.equals(site) || host.equals("www." + site)) {
            add.accept(45, host.equals(site) ? "www." + site : site);
            add.accept(215, "blog." + site);
        } else if (host.equals("blog." + site)) {
            add.accept(175, site);
        }
        return twins;
    }

    private List<Guess> oldPathOnNewHost(Address home, Reach reach) {
        return home.host().equals(listed.host()) || isRootOfAService(home.withTarget("/"))
                ? List.of()
                : feeds(
                        25,
                        1,
                        Stream.of(
                                        listed.target(),
                                        folderOf(home)
                                                + listed.target()
                                                        .substring(FeedScope.homeOf(listed)
                                                                .length()))
                                // A query may hold a token, which is for the old host alone.
                                .map(target -> home.withTarget(
                                        Tokens.in(listed).isEmpty() ? target : target.replaceFirst("\\?.*", "")))
                                .toList(),
                        reach);
    }

    /** Below the first home page, or below one that has moved, they are likelier than below any other. */
    private List<Guess> enginePaths(Address home, String generator, Reach reach, boolean moved) {
        String folder = folderOf(home);
        boolean likeliest = guessedFolders.isEmpty() || moved;
        if ((isRootOfAService(home.withTarget("/"))
                        && (folder.equals("/") || PlatformAccount.at(home).isPresent()))
                || !guessedFolders.add(home.host().replaceFirst("^www\\.", "") + folder)) {
            return List.of();
        }
        String topic = PercentEncoding.encode(FeedScope.of(listed).topic(), "");
        List<Address> topical = topic.isEmpty()
                ? List.of()
                : EnginePaths.OF_TOPICS.stream()
                        .map(path -> home.withTarget(folder + path.replace("%s", topic)))
                        .toList();
        List<Address> usual = EnginePaths.of(generator).stream()
                .filter(path -> folder.equals("/") || !path.startsWith("blog/"))
                .map(path -> home.withTarget(folder + path))
                .toList();
        int step = likeliest ? 10 : 17;
        return Stream.concat(feeds(50, step, topical, reach).stream(), feeds(100, step, usual, reach).stream())
                .toList();
    }

    /** Whatever is at the root of a hosting service is not this user's. */
    private boolean isRootOfAService(Address page) {
        return page.target().equals("/")
                && PlatformAccount.at(page).isEmpty()
                && ((evidence.platform().hosting() && page.host().equals(listed.host()))
                        || PlatformAccount.at(page.withTarget("/@someone")).isPresent());
    }

    private Guess homePage(Address page, Reach reach) {
        return new Guess(
                Guess.Kind.HOME_PAGE, 10, page.withTarget(page.target()).withLoginOf(listed), reach, null);
    }

    /** Pages often still name http addresses, and those could not replace one in https. */
    private List<Guess> links(Guess.Kind kind, int rank, List<Address> addresses, Trace page) {
        return addresses.stream()
                .flatMap(address -> Stream.of(secured(address), address).distinct())
                .map(address -> new Guess(kind, rank, address, page.reach(), page.end()))
                .toList();
    }

    private Address secured(Address address) {
        return listed.secure() && !address.secure() && address.hasDefaultPort() ? address.twin() : address;
    }

    private static List<Guess> feeds(int firstRank, int step, List<Address> addresses, Reach reach) {
        return guesses(Guess.Kind.FEED, firstRank, step, addresses, reach);
    }

    private static List<Guess> guesses(Guess.Kind kind, int firstRank, int step, List<Address> addresses, Reach reach) {
        return IntStream.range(0, addresses.size())
                .mapToObj(n -> new Guess(kind, firstRank + n * step, addresses.get(n), reach, null))
                .toList();
    }

    private static String folderOf(Address page) {
        String path = page.path();
        int slash = path.lastIndexOf('/');
        return slash == path.length() - 1 || path.indexOf('.', slash) >= 0 ? path.substring(0, slash + 1) : path + "/";
    }
}
