package io.feedaudit.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words in dates, in lower case. */
final class DateWords {
    /** How each month's name begins in the languages of Europe. No beginning may fit two months. */
    private static final List<String> MONTHS = List.of(
            "jan jän ene gen sty led oca ian tammi янв січ ιαν",
            "feb fév fev lut úno şub helmi фев лют φεβ",
            "mar mär mrz mrt maa már bře мар бер μαρ",
            "apr avr abr ápr kwi dub nis huhti апр кві απρ",
            "may mai mag mei maj máj kvě touko май мая тра μαΐ μαι",
            "jun juin giu jún cze června haz iun kesä июн чер ιουν",
            "jul juil lug júl lip července tem iul heinä июл лип ιουλ",
            "aug aoû aou ago agu sie srp ağu elo авг сер αυγ",
            "sep set sze wrz zář eyl syys сен вер σεπ",
            "oct okt ott out paź říj eki loka окт жов οκτ",
            "nov noi lis kas marras ноя лис νοε",
            "dec dez déc dic des gru pro ara joulu дек гру δεκ");

    /** Names that mean several zones, such as IST, are left out; CST is America's, as in RFC 822. */
    private static final String ZONES =
            "ut=0 utc=0 gmt=0 z=0 wet=0 est=-300 edt=-240 cst=-360 cdt=-300 mst=-420 mdt=-360"
                    + " pst=-480 pdt=-420 akst=-540 akdt=-480 hst=-600 brt=-180 bst=60 west=60 cet=60 mez=60 cest=120 mesz=120"
                    + " eet=120 sast=120 eest=180 msk=180 wib=420 hkt=480 sgt=480 awst=480 jst=540 kst=540 aest=600 aedt=660"
                    + " nzst=720 nzdt=780";

    private static final Map<String, String> HALVES =
            Map.of("am", "am", "pm", "pm", "오전", "am", "오후", "pm", "上午", "am", "下午", "pm");
    private static final Map<String, Integer> MONTH_BY_BEGINNING = new HashMap<>();
    private static final Map<String, Integer> MINUTES_BY_ZONE = new HashMap<>();
    private static final int LONGEST_BEGINNING = 8;

    static {
        for (int month = 1; month <= 12; month++) {
            for (String beginning : MONTHS.get(month - 1).split(" ", -1)) {
                MONTH_BY_BEGINNING.put(beginning, month);
            }
        }
        for (String zone : ZONES.split(" ", -1)) {
            MINUTES_BY_ZONE.put(
                    zone.substring(0, zone.indexOf('=')), Integer.valueOf(zone.substring(zone.indexOf('=') + 1)));
        }
    }

    private DateWords() {}

    /** 1 to 12, or 0. */
    static int month(String word) {
        for (int length = Math.min(word.length(), LONGEST_BEGINNING); length >= 3; length--) {
            Integer month = MONTH_BY_BEGINNING.get(word.substring(0, length));
            if (month != null) {
                return month;
            }
        }
        return 0;
    }

    static @Nullable Integer zoneMinutes(String word) {
        return MINUTES_BY_ZONE.get(word);
    }

    /** "am", "pm" or null. */
    static @Nullable String half(String word) {
        return HALVES.get(word);
    }
}
