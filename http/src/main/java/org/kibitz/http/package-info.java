/** What every service's routes share: authentication, CORS, errors, JSON bodies and the limits on readers. */
package org.kibitz.http;
