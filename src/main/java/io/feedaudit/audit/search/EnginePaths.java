package io.feedaudit.audit.search;

import java.util.List;
import java.util.Map;

/** Where blog engines put their feeds, below the home page and the likeliest first. */
final class EnginePaths {
    /** Jekyll, Gatsby, WordPress, Tistory, Hugo, Hexo, Substack, Ghost, Publish, Blogger and Pelican, and their variants. */
    private static final List<String> USUAL = List.of(
            "feed.xml",
            "rss.xml",
            "feed/",
            "index.xml",
            "rss",
            "atom.xml",
            "feed",
            "rss/",
            "blog/rss.xml",
            "feed.rss",
            "blog/index.xml",
            "feeds/posts/default",
            "blog/feed.xml",
            "blog/feed/",
            "posts/index.xml",
            "feeds/all.atom.xml",
            "?feed=rss2",
            "feed.atom",
            "feed/index.xml");

    /** Hugo, WordPress, Pelican, Nikola, Blogger, Octopress and Ghost. */
    static final List<String> OF_TOPICS = List.of(
            "tags/%s/index.xml",
            "category/%s/feed/",
            "categories/%s/index.xml",
            "tag/%s/feed/",
            "feeds/%s.atom.xml",
            "categories/%s.xml",
            "feeds/posts/default/-/%s",
            "blog/categories/%s/atom.xml",
            "tag/%s/rss/",
            "tags/%s.xml");

    /** By the first word of a page's generator. Themes move a static site's feed, so those have several. */
    private static final Map<String, String> BY_ENGINE = Map.of(
            "wordpress", "feed/ ?feed=rss2 blog/feed/",
            "ghost", "rss/",
            "blogger", "feeds/posts/default",
            "jekyll", "feed.xml atom.xml rss.xml blog/feed.xml feed/index.xml",
            "hugo", "index.xml posts/index.xml blog/index.xml post/index.xml feed.xml rss.xml atom.xml",
            "hexo", "atom.xml rss2.xml rss.xml feed.xml",
            "gatsby", "rss.xml feed.xml blog/rss.xml atom.xml",
            "astro", "rss.xml feed.xml blog/rss.xml atom.xml index.xml",
            "docusaurus", "blog/rss.xml rss.xml",
            "pelican", "feeds/all.atom.xml feeds/all.rss.xml feed.xml");

    private EnginePaths() {}

    static List<String> of(String generator) {
        String paths = BY_ENGINE.get(generator.split("[^a-z]", 2)[0]);
        return paths == null ? USUAL : List.of(paths.split(" ", -1));
    }
}
