/** A notice by mail: over SMTP, through sendmail or through SendGrid. */
@NullMarked
package io.feedaudit.report.notify.mail;

import org.jspecify.annotations.NullMarked;
