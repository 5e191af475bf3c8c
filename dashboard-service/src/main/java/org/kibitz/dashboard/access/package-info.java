/** The API's tokens, and the level of access that each gives. */
package org.kibitz.dashboard.access;
