package io.feedaudit.setup;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Where there is no {@code crontab}: what to give systemd, or the scheduler of Windows. */
record Instructions(Path script, boolean windows) implements Scheduler {
    @Override
    public List<String> add(ZonedDateTime weekly, boolean forReal) {
        String day = DateTimeFormatter.ofPattern("EEE", Locale.ENGLISH).format(weekly);
        String time = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH).format(weekly);
        String opening = "There is no crontab here, so the last step is yours. To run it " + Scheduler.inWords(weekly);
        if (windows) {
            return List.of(
                    opening + ":",
                    "  schtasks /Create /F /TN feed-audit /SC WEEKLY /D " + day.toUpperCase(Locale.ROOT) + " /ST "
                            + time + " /TR \"\\\"" + script + "\\\"\"");
        }
        String word = script.toString().replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[%$]", "$0$0");
        return List.of(
                opening + " with systemd,",
                "save this as ~/.config/systemd/user/feed-audit.service:",
                "  [Service]",
                "  Type=oneshot",
                "  ExecStart=/bin/sh \"" + word + "\"",
                "and this as ~/.config/systemd/user/feed-audit.timer:",
                "  [Timer]",
                "  OnCalendar=" + day + " " + time,
                "  Persistent=true",
                "  [Install]",
                "  WantedBy=timers.target",
                "Then start it, and let it run while you are logged out:",
                "  systemctl --user enable --now feed-audit.timer && loginctl enable-linger");
    }

    @Override
    public List<String> remove(boolean forReal) {
        return List.of(
                "There is no crontab here. To stop the schedule that you made:",
                windows ? "  schtasks /Delete /TN feed-audit" : "  systemctl --user disable --now feed-audit.timer");
    }
}
