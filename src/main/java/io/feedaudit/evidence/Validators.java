package io.feedaudit.evidence;

/** What makes a request conditional. {@code issuer} is the address, without login, that they are good for. */
public record Validators(String issuer, String etag, String lastModified) {
    public static final Validators NONE = new Validators("", "", "");

    public boolean isEmpty() {
        return etag.isEmpty() && lastModified.isEmpty();
    }
}
