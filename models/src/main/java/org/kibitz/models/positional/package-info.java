/** Predicts who is likelier to win a level position, and gives the reasons in words. */
package org.kibitz.models.positional;
