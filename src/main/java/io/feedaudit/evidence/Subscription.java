package io.feedaudit.evidence;

import java.util.List;

/**
 * One distinct address of the user's list.
 *
 * @param url as written, with its password; show {@link #shownUrl} instead
 * @param folders each as a path such as {@code Tech/Java}
 * @param scraped the reader builds this feed from a page, so the body says nothing
 * @param mayBeALink the list does not say that it is a feed's address, so it may be a page for people
 * @param source where it is first listed, as {@code file:line}; empty if it comes from a reader
 * @param spellingGuessed the address has letters beyond ASCII, and the encoding of its file had to be guessed
 * @param reach where its address may lead; a stranger may have written the list
 */
public record Subscription(
        String url,
        String title,
        List<String> folders,
        String siteUrl,
        boolean scraped,
        boolean mayBeALink,
        ReaderSettings reader,
        String source,
        boolean spellingGuessed,
        Reach reach) {
    private static final String FORCE_FEED = "#force_feed";

    public Subscription(
            String url, String title, List<String> folders, String siteUrl, boolean scraped, ReaderSettings reader) {
        this(url, title, folders, siteUrl, scraped, false, reader, "", false, Reach.ANYWHERE);
    }

    public static Subscription of(String url) {
        return new Subscription(url, "", List.of(), "", false, ReaderSettings.NONE);
    }

    public Subscription withSource(String other) {
        return new Subscription(
                url, title, folders, siteUrl, scraped, mayBeALink, reader, other, spellingGuessed, reach);
    }

    public Subscription withSpellingGuessed() {
        return new Subscription(url, title, folders, siteUrl, scraped, mayBeALink, reader, source, true, reach);
    }

    public Subscription asPossibleLink() {
        return new Subscription(url, title, folders, siteUrl, scraped, true, reader, source, spellingGuessed, reach);
    }

    public Subscription withReach(Reach other) {
        return new Subscription(
                url, title, folders, siteUrl, scraped, mayBeALink, reader, source, spellingGuessed, other);
    }

    public Subscription withReader(ReaderSettings other) {
        return new Subscription(
                url, title, folders, siteUrl, scraped, mayBeALink, other, source, spellingGuessed, reach);
    }

    public Subscription withUrl(String other) {
        return new Subscription(
                other, title, folders, siteUrl, scraped, mayBeALink, reader, source, spellingGuessed, reach);
    }

    public Subscription withFolders(List<String> others) {
        return new Subscription(
                url, title, others, siteUrl, scraped, mayBeALink, reader, source, spellingGuessed, reach);
    }

    /** Whether the reader would send this feed's secrets to another host if it had that address. */
    public boolean wouldLeakTo(Address other) {
        return reader.hasSecrets()
                && !Address.parse(url).map(Address::host).orElse("").equals(other.host());
    }

    /** As a reader is to be given its successor. FreshRSS reads a feed of the wrong type only with the suffix. */
    public String spell(Address successor) {
        return successor.withPassword() + (url.endsWith(FORCE_FEED) ? FORCE_FEED : "");
    }

    /** This subscription at another address. Its login and cookie go to no other host, and the reader has not fetched it yet. */
    public Subscription movedTo(Address stored) {
        Address address = withOwnPassword(stored);
        return withReader((wouldLeakTo(address) ? reader.withoutSecrets() : reader).withDelivers(false))
                .withUrl(spell(address));
    }

    /** A stored address has its password masked. On this feed's own server it is this feed's. */
    public Address withOwnPassword(Address stored) {
        if (!stored.login().endsWith(":" + Passwords.MASK)) {
            return stored;
        }
        Address bare = stored.withLogin("");
        return Address.parse(url).map(bare::withLoginOf).orElse(bare);
    }

    /** Newsboat's queries and programs are no addresses, and are meant that way. */
    public boolean isReadersOwn() {
        return url.startsWith("query:") || url.startsWith("exec:");
    }

    public FeedKey key() {
        return new FeedKey(url);
    }

    public String shownUrl() {
        return Passwords.mask(url);
    }

    /** Some readers use the address, password and all, as the title. */
    public String shownTitle() {
        return title.contains("://") || title.equals(url) ? Passwords.mask(title) : title;
    }

    /** Its folders, or the empty path of the list's top. */
    public List<String> places() {
        return folders.isEmpty() ? List.of("") : folders;
    }

    public String folder() {
        return FolderPath.shown(String.join("; ", folders));
    }

    @Override
    public String toString() {
        return shownUrl();
    }
}
