/** The one weights format and the one forward pass of all neural networks, in plain Java. */
package org.kibitz.models.network;
