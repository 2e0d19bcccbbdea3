package io.feedaudit.lists;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds places of an earlier text in a later one. Lines, and tags on one line, that occur once in each are paired,
 * and then their equal neighbours, so it takes linear time and survives sorting.
 */
final class TextAlignment {
    private static final int UNPAIRED = -1;
    private static final long BLANK = 0;
    private static final long PRIME = 1_099_511_628_211L;

    private final Pieces earlier;
    private final Pieces later;

    /** For each piece of the earlier text, its place among the later one's. */
    private final int[] partners;

    /** Known by their hashes, so that no copy of a large text is held. What comes of a pairing is read back anyway. */
    private static final class Pieces {
        /** One more than there are pieces. */
        final int[] starts;

        final int[] textStarts;
        final long[] hashes;

        Pieces(String text) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(at -> at == text.length() || startsPiece(text, at))
                    .toArray();
            ListLimits.checkValues(starts.length);
            textStarts = new int[starts.length - 1];
            hashes = new long[starts.length - 1];
            for (int n = 0; n < hashes.length; n++) {
                String piece = text.substring(starts[n], starts[n + 1]);
                String trimmed = Line.trim(piece);
                textStarts[n] = starts[n] + piece.indexOf(trimmed);
                hashes[n] = trimmed.chars().asLongStream().reduce(0, (hash, c) -> hash * PRIME + c);
            }
        }

        /** Those that occur more than once are unpaired. */
        Map<Long, Integer> places() {
            Map<Long, Integer> places = new HashMap<>();
            for (int n = 0; n < hashes.length; n++) {
                places.merge(hashes[n], n, (first, again) -> UNPAIRED);
            }
            return places;
        }

        private static boolean startsPiece(String text, int at) {
            return Line.startsAt(text, at) ? !text.startsWith("\r\n", at - 1) : text.startsWith("><", at - 1);
        }
    }

    TextAlignment(String earlierText, String laterText) {
        earlier = new Pieces(earlierText);
        later = new Pieces(laterText);
        partners = new int[earlier.hashes.length];
        Arrays.fill(partners, UNPAIRED);
        boolean[] taken = new boolean[later.hashes.length];
        Map<Long, Integer> places = later.places();
        earlier.places().forEach((hash, n) -> {
            if (n != UNPAIRED && hash != BLANK) {
                pair(n, places.getOrDefault(hash, UNPAIRED), taken);
            }
        });
        for (int n = 0; n < partners.length; n++) {
            pair(n, n == 0 ? 0 : partners[n - 1] == UNPAIRED ? UNPAIRED : partners[n - 1] + 1, taken);
        }
        for (int n = partners.length - 2; n >= 0; n--) {
            pair(n, partners[n + 1] - 1, taken);
        }
    }

    /** The same character's position, if its piece is unchanged. */
    OptionalInt inside(int position) {
        int n = Math.min(pieceAt(position), partners.length - 1);
        if (n < 0 || partners[n] == UNPAIRED) {
            return OptionalInt.empty();
        }
        int same = later.textStarts[partners[n]] + position - earlier.textStarts[n];
        return OptionalInt.of(Math.max(later.starts[partners[n]], Math.min(later.starts[partners[n] + 1], same)));
    }

    boolean isBetweenPieces(int position) {
        return Arrays.binarySearch(earlier.starts, position) >= 0;
    }

    /** Beside the nearest piece that is still there, within so many; of two as near, after the one that came before. */
    OptionalInt between(int position, int farthest) {
        int next = pieceAt(position);
        for (int distance = 0; distance < partners.length && distance <= farthest; distance++) {
            int before = next - 1 - distance;
            int after = next + distance;
            if (before >= 0 && partners[before] != UNPAIRED) {
                return OptionalInt.of(later.starts[partners[before] + 1]);
            }
            if (after < partners.length && partners[after] != UNPAIRED) {
                return OptionalInt.of(later.starts[partners[after]]);
            }
        }
        return OptionalInt.empty();
    }

    private int pieceAt(int position) {
        int found = Arrays.binarySearch(earlier.starts, position);
        return found >= 0 ? found : -found - 2;
    }

    private void pair(int n, int other, boolean[] taken) {
        if (partners[n] == UNPAIRED
                && other >= 0
                && other < taken.length
                && !taken[other]
                && earlier.hashes[n] == later.hashes[other]) {
            partners[n] = other;
            taken[other] = true;
        }
    }
}
