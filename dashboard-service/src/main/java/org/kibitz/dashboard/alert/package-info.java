/** Raises, renews and withdraws the alerts of live games. */
package org.kibitz.dashboard.alert;
