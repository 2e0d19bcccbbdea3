package io.feedaudit.apply.reader.api;

import io.feedaudit.trouble.BadInputException;
import java.util.Map;

/** A token, or a user and a password. They come only from the environment. */
public record ReaderLogin(String token, String user, String password) {
    public static ReaderLogin from(Map<String, String> environment) {
        ReaderLogin login = new ReaderLogin(
                environment.getOrDefault("FEED_AUDIT_READER_TOKEN", "").strip(),
                environment.getOrDefault("FEED_AUDIT_READER_USER", ""),
                environment.getOrDefault("FEED_AUDIT_READER_PASSWORD", ""));
        if (login.token.isEmpty() && (login.user.isEmpty() || login.password.isEmpty())) {
            throw new BadInputException(
                    "the reader needs a login: set FEED_AUDIT_READER_TOKEN, or FEED_AUDIT_READER_USER and FEED_AUDIT_READER_PASSWORD");
        }
        return login;
    }

    @Override
    public String toString() {
        return "ReaderLogin";
    }
}
