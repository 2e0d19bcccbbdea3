package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.PlatformAccount;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an address says about whose feed it is, and about what. Empty strings mean that it does not say.
 *
 * @param user an account on a platform
 * @param topic a tag, a category or one of a site's authors
 * @param words the parts of its path and query that no engine would have chosen
 */
public record FeedScope(String user, String topic, List<String> words) {
    private static final Set<String> GENERIC =
            setOf("feed feeds rss atom rdf xml json index post posts default blog blogs"
                    + " all main latest recent news article articles entries full summary api php asp aspx htm html cgi format alt"
                    + " type syndication archive archives en");
    private static final Pattern GENERIC_WITH_DIGITS = Pattern.compile("(rss|atom)\\d+|v?\\d");
    private static final Set<String> TOPIC_LABELS = setOf(
            "tag tags tagged category categories cat label labels topic topics author authors section sections series term -"
                    + " kategorie kategorien schlagwort thema themen rubrik autor categoria categoría categorias categorie catégorie"
                    + " etiqueta etiquette étiquette rubrique auteur tema temas autore argomento kategoria kategori onderwerp");
    private static final Set<String> USER_LABELS =
            setOf("user users u r c channel people member members profile profiles");
    private static final Pattern TOPIC_PARAMETER = Pattern.compile(
            "(?i).*(?<![a-z])(tags?|cat|categor(y|ies)|labels?|topics?|author|section|forum)(?![a-z]).*");
    private static final Pattern USER_PARAMETER = Pattern.compile("(?i)(user|username|channel)(_?id)?");
    private static final Pattern EXTENSIONS = Pattern.compile("(\\.(xml|rss2?|atom|rdf|json|php|aspx?|html?|feed))++$");
    private static final Pattern LABEL_PREFIX = Pattern.compile("^(tag|cat|category)[_-](?=.)");
    private static final Pattern FEED_LIKE = Pattern.compile(
            "(?i)(?<![a-z])(feeds?|rss|atom|rdf|xml|json|syndication)(?![a-z])|(rss|feed|atom)(\\.\\w+|/)?$");
    private static final Pattern FEED_HOST = Pattern.compile("(feeds?|rss|atom|feedproxy)\\d*\\..*");
    private static final Pattern FEEDS_PART = Pattern.compile(
            "(?i)/(/|(feeds?|rss2?|atom|tags?|tagged|categor(y|ies)|topics?|authors?)/|[^/]*\\.|[^/]*$)");
    private static final Pattern COMMENTS = Pattern.compile("(?i)[/=_.-]comments([/._&?-]|$)");

    private static final Pattern TWO_LETTERS = Pattern.compile("(?<=^|[/=.])([a-z]{2})(?:[-_][a-z]{2,4})?(?=[/&.]|$)");
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

    public static FeedScope of(Address address) {
        String user = PlatformAccount.at(address)
                .map(account -> account.name().replace("@", ""))
                .orElse("");
        String topic = "";
        List<String> words = new ArrayList<>();
        boolean inTopic = false;
        boolean userFollows = false;
        for (String written : PercentEncoding.decode(address.path()).split("/", -1)) {
            String lower = written.toLowerCase(Locale.ROOT);
            String segment = lower.contains(".") ? EXTENSIONS.matcher(lower).replaceFirst("") : lower;
            String name = segment.contains("_") || segment.contains("-")
                    ? LABEL_PREFIX.matcher(segment).replaceFirst("")
                    : segment;
            if (TOPIC_LABELS.contains(segment)) {
                inTopic = true;
            } else if (!inTopic && USER_LABELS.contains(segment)) {
                userFollows = true;
            } else if (!isGeneric(name)
                    || (inTopic
                            && topic.isEmpty()
                            && !name.isEmpty()
                            && !FEED_LIKE.matcher(name).find())) {
                boolean marked = name.startsWith("@") || name.startsWith("~");
                user = user.isEmpty() && (marked || userFollows) ? name.substring(marked ? 1 : 0) : user;
                topic = inTopic || !name.equals(segment) ? name : topic;
                words.add(name);
            }
        }
        for (Map.Entry<String, String> parameter : address.parameters()) {
            String value = parameter.getValue().toLowerCase(Locale.ROOT);
            boolean isTopic = TOPIC_PARAMETER.matcher(parameter.getKey()).matches() && !value.isEmpty();
            topic = isTopic ? value : topic;
            user = user.isEmpty() && USER_PARAMETER.matcher(parameter.getKey()).matches() ? value : user;
            if (isTopic || !isGeneric(value)) {
                words.add(value);
            }
        }
        return new FeedScope(user, topic, words);
    }

    /** The folder in which the site of this feed probably begins. */
    public static String homeOf(Address feed) {
        Matcher own = FEEDS_PART.matcher(feed.path());
        return (own.find() ? feed.path().substring(0, own.start()) : "") + "/";
    }

    /** Whether nobody would list this address unless it had given a feed. */
    public static boolean looksLikeFeed(Address address) {
        return FEED_LIKE.matcher(address.target()).find()
                || FEED_HOST.matcher(address.host()).matches();
    }

    /** The code of a language in the subdomain, path or query; empty if there is none. */
    public static String language(Address address) {
        String host = address.host();
        String subdomain = host.substring(0, Math.max(0, host.lastIndexOf(Domains.site(host))));
        return TWO_LETTERS
                .matcher(subdomain + address.target().toLowerCase(Locale.ROOT))
                .results()
                .map(found -> found.group(1))
                .filter(LANGUAGES::contains)
                .findFirst()
                .orElse("");
    }

    public static boolean isComments(Address address) {
        return COMMENTS.matcher(address.target()).find();
    }

    /** Whether the address's path or query has this word, however it is punctuated. */
    public static boolean names(Address address, String word) {
        return Titles.letters(PercentEncoding.decode(address.target())).contains(Titles.letters(word));
    }

    private static boolean isGeneric(String segment) {
        for (String part : segment.replace('_', '.').replace('-', '.').split("\\.", -1)) {
            if (!part.isEmpty()
                    && !GENERIC.contains(part)
                    && !GENERIC_WITH_DIGITS.matcher(part).matches()) {
                return false;
            }
        }
        return true;
    }

    private static Set<String> setOf(String words) {
        return Set.of(words.split(" ", -1));
    }
}
