/** The archive of games that the API reads, with its queries and event streams, as of now or of a delay. */
package org.kibitz.dashboard.view;
