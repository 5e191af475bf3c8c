/**
 * The dashboard's HTTP routes. To add one, write a method in a {@code *Resource} class with {@code @RolesAllowed} and
 * {@code @Operation}; if readers may call it, answer through {@link org.kibitz.http.ReadLimiter}.
 */
package org.kibitz.dashboard.api;
