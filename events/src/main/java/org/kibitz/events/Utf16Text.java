package org.kibitz.events;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps text free of half characters. JSON can spell half an emoji, but UTF-8 cannot, so it could not be stored as it came. */
public final class Utf16Text extends StringDeserializer {
    private static final long serialVersionUID = 1;
    private static final Pattern HALF = Pattern.compile("\\p{Cs}");

    Utf16Text() {}

    /** At most so many chars of the text, without parting a pair. */
    public static String cut(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, Character.isHighSurrogate(text.charAt(most - 1)) ? most - 1 : most);
    }

    @Override
    public @Nullable String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        String text = super.deserialize(parser, context);
        for (int i = 0; text != null && i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return HALF.matcher(text).replaceAll("\uFFFD");
            }
        }
        return text;
    }
}
