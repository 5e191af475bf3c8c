/** The sources' HTTP client, with its retries, rate limits and checks of addresses. */
package org.kibitz.ingest.web;
