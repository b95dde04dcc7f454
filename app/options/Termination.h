#pragma once

namespace noughts {

/// From now on SIGTERM, SIGINT and SIGHUP end every event loop of the main thread with
/// terminationStatus(), so that destructors store what they hold. A second SIGINT kills. A signal
/// that is being ignored, as under nohup, stays so. It may be called again.
void exitOnTerminationSignals();

/// 128 plus the number of the signal that has come, or 0.
int terminationStatus();

} // namespace noughts
