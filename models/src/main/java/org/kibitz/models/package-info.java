/** Loads models and their cards. */
package org.kibitz.models;
