/** Trains networks in DJL, and saves them in the format that the services read. */
package org.kibitz.training.network;
