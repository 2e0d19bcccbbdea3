package io.feedaudit.result;

import java.io.IOException;
import java.io.OutputStream;

/** Takes the files of a run. */
public interface Drafts {
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    void stage(String name, boolean ownerOnly, Contents contents);
}
