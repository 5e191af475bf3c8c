package org.kibitz.http;

/** The names of the {@link AccessLevel}s, for {@code @RolesAllowed}. A caller has each role up to their level. */
public final class Roles {
    public static final String READ = "read";
    public static final String WRITE = "write";
    public static final String OPERATOR = "operator";

    private Roles() {}
}
