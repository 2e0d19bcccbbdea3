package io.feedaudit.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.SimpleObjectHandler;
import io.feedaudit.text.Markup;
import io.feedaudit.text.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/** Fills HTML templates from maps. Every value is escaped. */
public final class Templates {
    private Templates() {}

    public static void fill(Class<?> beside, String name, Map<String, Object> values, Writer out) {
        DefaultMustacheFactory factory = new DefaultMustacheFactory() {
            @Override
            public void encode(String value, Writer writer) {
                try {
                    writer.write(Markup.escape(value));
                } catch (IOException failed) {
                    throw new UncheckedIOException(failed);
                }
            }
        };
        factory.setObjectHandler(new SimpleObjectHandler());
        factory.compile(new StringReader(Resources.text(beside, name)), name).execute(out, values);
    }
}
