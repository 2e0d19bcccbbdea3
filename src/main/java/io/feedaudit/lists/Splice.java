package io.feedaudit.lists;

import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The edits that change one entry.
 *
 * @param leaving the address that the list loses, or empty
 * @param arriving the address that it gains, or empty
 * @param context where that is to stand
 */
record Splice(ListChange change, String leaving, String arriving, String context, List<Edit> edits) {
    /** What an entry is to become: one with this address, or none if that is empty. */
    record Aim(ListChange change, String url) {}

    /** {@code aims} are by the entries' positions. Entries that share a line take it along only if all of them go. */
    static List<Splice> of(ListDocument list, Map<Integer, Aim> aims) {
        Set<List<Edit>> staying = new HashSet<>();
        for (int position = 0; position < list.entries().size() && !aims.isEmpty(); position++) {
            Aim aim = aims.get(position);
            if (aim == null || !aim.url().isEmpty()) {
                staying.add(list.entries().get(position).removal());
            }
        }
        List<Splice> splices = new ArrayList<>();
        new TreeMap<>(aims).forEach((position, aim) -> {
            ListEntry entry = list.entries().get(position);
            List<Edit> edits = !aim.url().isEmpty()
                    ? entry.readdress().apply(aim.url())
                    : staying.contains(entry.removal()) ? entry.removalAlone() : entry.removal();
            splices.add(new Splice(aim.change(), entry.subscription().url(), aim.url(), entry.context(), edits));
        });
        return splices;
    }

    static List<Edit> editsOf(List<Splice> splices) {
        return splices.stream().flatMap(one -> one.edits().stream()).distinct().toList();
    }
}
