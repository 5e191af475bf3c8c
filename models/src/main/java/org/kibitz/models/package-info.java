/** Loads models and their cards, and holds the network layer that several of them use. */
package org.kibitz.models;
