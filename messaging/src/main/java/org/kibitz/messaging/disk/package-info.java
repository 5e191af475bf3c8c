/** Watches the free space where a process writes, so that work pauses before the disk is full. */
package org.kibitz.messaging.disk;
