/** The summary by mail, over SMTP or SendGrid. */
@NullMarked
package io.feedaudit.mail;

import org.jspecify.annotations.NullMarked;
