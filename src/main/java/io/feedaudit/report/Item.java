package io.feedaudit.report;

import io.feedaudit.evidence.Address;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;

/**
 * A feed as the terminal, {@code summary.md} and notices name it: without tokens, and each part fit for a line.
 *
 * @param title empty if the list gives none but the address
 * @param newAddress the one that replaces it, or is suggested; or empty
 */
public record Item(String title, String address, String newAddress, String finding) {
    private static final int LONGEST_ADDRESS = 300;

    public static Item of(Row row) {
        String title = row.listed().title();
        Address offer = row.need() != Need.NONE ? row.verdict().offer() : row.newAddress();
        // A waiting feed's advice has its own day.
        String finding = row.group() == Group.WAITING || row.decision() != null
                ? Advice.detail(row)
                : row.checked().finding();
        return new Item(
                title.equals(row.key().text()) ? "" : Wording.shown(title, 80).strip(),
                Wording.shown(row.key().text(), LONGEST_ADDRESS),
                offer == null ? "" : Wording.shown(offer.toString(), LONGEST_ADDRESS),
                Wording.shown(finding, 600));
    }

    public String name() {
        return title.isEmpty() ? address : title;
    }

    public String titleAndAddress() {
        return (title + "  " + address).strip();
    }
}
