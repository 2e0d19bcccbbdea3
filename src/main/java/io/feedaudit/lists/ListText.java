package io.feedaudit.lists;

import io.feedaudit.text.Encodings;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Comparator;
import java.util.List;

/** A list as bytes and as text. Edits are made in the bytes, so that all others stay as they were. */
final class ListText {
    private final byte[] bytes;
    private final Encodings.Detected encoding;
    private final String text;

    ListText(byte[] bytes) {
        this(bytes, Encodings.detect(bytes, ""));
    }

    private ListText(byte[] bytes, Encodings.Detected encoding) {
        this.bytes = bytes;
        this.encoding = encoding;
        this.text = encoding.decode(bytes);
    }

    String text() {
        return text;
    }

    byte[] bytes() {
        return bytes;
    }

    Encodings.Detected encoding() {
        return encoding;
    }

    /** Whether a strict reader that is told this encoding gets the same text. */
    boolean readsAs(Charset charset) {
        try {
            return charset.newDecoder().decode(content()).toString().equals(text);
        } catch (CharacterCodingException invalid) {
            return false;
        }
    }

    /** Of edits that overlap, the first wins. */
    ListText with(List<Edit> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        CharsetDecoder decoder = encoding.charset()
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        ByteBuffer input = content();
        CharBuffer passed = CharBuffer.allocate(text.length());
        ByteArrayOutputStream output = new ByteArrayOutputStream(bytes.length);
        int copied = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList()) {
            if (edit.start() >= passed.position()) {
                decoder.decode(input, passed.limit(edit.start()), true);
                output.write(bytes, copied, input.position() - copied);
                output.writeBytes(edit.text().getBytes(encoding.charset()));
                decoder.decode(input, passed.limit(edit.end()), true);
                copied = input.position();
            }
        }
        output.write(bytes, copied, bytes.length - copied);
        return new ListText(output.toByteArray(), encoding);
    }

    private ByteBuffer content() {
        return ByteBuffer.wrap(bytes, encoding.start(), bytes.length - encoding.start());
    }
}
