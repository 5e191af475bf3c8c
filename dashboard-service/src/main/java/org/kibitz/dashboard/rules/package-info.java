/** The operator's rules on what is shown: hidden and deleted games and players, minimum delays and source labels. */
package org.kibitz.dashboard.rules;
