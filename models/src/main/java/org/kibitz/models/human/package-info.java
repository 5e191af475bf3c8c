/** Predicts which move a person of any level plays, and how likely it is to be a mistake. */
package org.kibitz.models.human;
