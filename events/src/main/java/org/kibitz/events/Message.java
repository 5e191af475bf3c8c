package org.kibitz.events;

/** A value that can be put on a topic. None of these methods is part of its JSON. */
public interface Message {
    String messageKey();

    /** The CloudEvents id: a repeated message has the same one. */
    String messageId();

    /** The last word of the CloudEvents type, such as {@code move}. */
    String messageType();
}
