package io.feedaudit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.rometools.rome.io.XmlReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.mozilla.universalchardet.UniversalDetector;

/** A user's file as bytes and as text. Edits are spliced into the bytes, so that all others stay as they were. */
public final class DecodedText {
    public static final char UNDECODABLE = 0xFFFD;

    private static final String DEFAULT = "windows-1252";

    /** What Windows writes under these names has more characters. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "US-ASCII", "UTF-8",
            "ISO-8859-1", DEFAULT,
            "GB2312", "GB18030",
            "EUC-KR", "x-windows-949",
            "Shift_JIS", "windows-31j");

    private static final String UNDECLARED = "US-ASCII";
    private static final int SHORT = 1 << 20;

    private final byte[] bytes;
    private final Charset charset;
    private final boolean guessed;
    private final int start;
    private final String text;

    private DecodedText(byte[] bytes, Charset charset, boolean guessed) {
        this.bytes = bytes;
        this.charset = charset;
        this.guessed = guessed;
        byte[] mark = isUnicode() ? "\uFEFF".getBytes(charset) : new byte[0];
        this.start = Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)) ? mark.length : 0;
        this.text = new String(bytes, start, bytes.length - start, charset);
    }

    public static DecodedText of(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        // It believes a letter only when it has seen six, and would take UTF-8 with a lone "ó" for Thai.
        detector.handleData(
                bytes.length < SHORT ? new String(bytes, ISO_8859_1).repeat(6).getBytes(ISO_8859_1) : bytes);
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        Charset charset =
                superset(bytes.length == 0 ? "UTF-8" : name != null && Charset.isSupported(name) ? name : DEFAULT);
        return new DecodedText(bytes, charset, !charset.name().startsWith("UTF-"));
    }

    public static DecodedText in(Charset charset, byte[] bytes) {
        return new DecodedText(bytes, charset, false);
    }

    /** An XML declaration outranks a guess, unless it leaves most letters beyond ASCII unread. A few may be torn. */
    public DecodedText asDeclared() {
        if (!guessed) {
            return this;
        }
        try (XmlReader reader = new XmlReader(new ByteArrayInputStream(bytes), true, UNDECLARED)) {
            if (reader.getEncoding().equals(UNDECLARED)) {
                return this;
            }
            DecodedText declared = in(superset(reader.getEncoding()), bytes);
            long unread = declared.text.chars().filter(c -> c == UNDECODABLE).count();
            long letters = declared.text.chars().filter(c -> c > '~').count();
            return unread * 2 > letters ? this : declared;
        } catch (IOException | IllegalArgumentException unknownLabel) {
            return this;
        }
    }

    /** Without the byte order mark. */
    public String text() {
        return text;
    }

    public byte[] bytes() {
        return bytes;
    }

    public Charset charset() {
        return charset;
    }

    public boolean isUnicode() {
        return charset.name().startsWith("UTF-");
    }

    /** The file is not Unicode and names no encoding, so its letters beyond ASCII may be misread. */
    public boolean guessed() {
        return guessed;
    }

    /** Of edits that overlap, the first wins. */
    public DecodedText with(List<Edit> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        ByteBuffer input = ByteBuffer.wrap(bytes, start, bytes.length - start);
        CharBuffer scratch = CharBuffer.allocate(8192);
        ByteArrayOutputStream output = new ByteArrayOutputStream(bytes.length
                + 4 * edits.stream().mapToInt(edit -> edit.text().length()).sum());
        int copied = 0;
        int passed = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList()) {
            if (edit.start() >= passed) {
                skip(edit.start() - passed, decoder, input, scratch);
                output.write(bytes, copied, input.position() - copied);
                output.writeBytes(edit.text().getBytes(charset));
                skip(edit.end() - edit.start(), decoder, input, scratch);
                copied = input.position();
                passed = edit.end();
            }
        }
        output.write(bytes, copied, bytes.length - copied);
        return new DecodedText(output.toByteArray(), charset, guessed);
    }

    private static void skip(int characters, CharsetDecoder decoder, ByteBuffer input, CharBuffer scratch) {
        for (int left = characters; left > 0; left -= scratch.position()) {
            decoder.decode(input, scratch.clear().limit(Math.min(left, scratch.capacity())), true);
            if (scratch.position() == 0) {
                return;
            }
        }
    }

    private static Charset superset(String name) {
        return Charset.forName(SUPERSETS.getOrDefault(Charset.forName(name).name(), name));
    }
}
