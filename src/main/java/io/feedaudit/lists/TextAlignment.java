package io.feedaudit.lists;

import io.feedaudit.lists.entry.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Finds places of an earlier text in a later one. Lines, and tags on one line, that occur once in each are paired,
 * and then their equal neighbours, so it takes linear time and survives sorting.
 */
final class TextAlignment {
    private static final int UNPAIRED = -1;

    private final Pieces earlier;
    private final Pieces later;
    private final int[] starts;

    /** For each piece of the earlier text, its place among the later one's. */
    private final int[] partners;

    private static final class Pieces {
        final List<Line> lines = new ArrayList<>();
        final int length;

        Pieces(String text) {
            length = text.length();
            for (Line line : Line.split(text)) {
                int start = line.start();
                int from = 0;
                for (int cut = line.text().indexOf("><");
                        cut >= 0;
                        cut = line.text().indexOf("><", from)) {
                    int next = line.textStart() + cut + 1;
                    lines.add(new Line(
                            line.number(), line.text().substring(from, cut + 1), start, line.textStart() + from, next));
                    start = next;
                    from = cut + 1;
                }
                lines.add(new Line(
                        line.number(), line.text().substring(from), start, line.textStart() + from, line.next()));
            }
        }

        /** Those that occur more than once are unpaired. */
        Map<String, Integer> places() {
            Map<String, Integer> places = new HashMap<>();
            for (int n = 0; n < lines.size(); n++) {
                places.merge(lines.get(n).text(), n, (first, again) -> UNPAIRED);
            }
            return places;
        }
    }

    TextAlignment(String earlierText, String laterText) {
        earlier = new Pieces(earlierText);
        later = new Pieces(laterText);
        starts = earlier.lines.stream().mapToInt(Line::start).toArray();
        partners = new int[starts.length];
        Arrays.fill(partners, UNPAIRED);
        boolean[] taken = new boolean[later.lines.size()];
        Map<String, Integer> places = later.places();
        earlier.places().forEach((text, n) -> {
            if (n != UNPAIRED && !text.isEmpty()) {
                pair(n, places.getOrDefault(text, UNPAIRED), taken);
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
        int n = pieceAt(position);
        return n < 0 || partners[n] == UNPAIRED
                ? OptionalInt.empty()
                : OptionalInt.of(Math.max(
                        later.lines.get(partners[n]).start(),
                        Math.min(
                                later.lines.get(partners[n]).next(),
                                later.lines.get(partners[n]).textStart()
                                        + position
                                        - earlier.lines.get(n).textStart())));
    }

    boolean isBetweenPieces(int position) {
        return position == earlier.length || Arrays.binarySearch(starts, position) >= 0;
    }

    /** Beside the nearest piece that is still there, within so many; of two as near, after the one that came before. */
    OptionalInt between(int position, int farthest) {
        int next = position == earlier.length ? starts.length : pieceAt(position);
        for (int distance = 0; distance < starts.length && distance <= farthest; distance++) {
            int before = next - 1 - distance;
            int after = next + distance;
            if (before >= 0 && partners[before] != UNPAIRED) {
                return OptionalInt.of(later.lines.get(partners[before]).next());
            }
            if (after < starts.length && partners[after] != UNPAIRED) {
                return OptionalInt.of(later.lines.get(partners[after]).start());
            }
        }
        return OptionalInt.empty();
    }

    private int pieceAt(int position) {
        int found = Arrays.binarySearch(starts, position);
        return found >= 0 ? found : -found - 2;
    }

    private void pair(int n, int other, boolean[] taken) {
        if (partners[n] == UNPAIRED
                && other >= 0
                && other < taken.length
                && !taken[other]
                && earlier.lines.get(n).text().equals(later.lines.get(other).text())) {
            partners[n] = other;
            taken[other] = true;
        }
    }
}
