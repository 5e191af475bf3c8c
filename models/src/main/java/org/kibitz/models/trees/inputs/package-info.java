/** Inputs that several models share, such as opening statistics, threats and the engine's findings. */
package org.kibitz.models.trees.inputs;
