/** The game object that the dashboard service publishes, and the request checks that its routes share. */
package org.kibitz.dashboard;
