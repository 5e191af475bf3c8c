/** Form: the listed rating, moved by how the play compares with what that rating does in the same positions. */
package org.kibitz.rating.form;
