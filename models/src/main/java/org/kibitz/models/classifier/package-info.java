/** The neural network that evaluates a position with no engine. */
package org.kibitz.models.classifier;
