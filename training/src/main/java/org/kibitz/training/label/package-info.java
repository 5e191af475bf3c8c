/** Labels training games with engine searches, and caches those on disk. */
package org.kibitz.training.label;
