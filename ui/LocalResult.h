#pragma once

namespace noughts {

/// How a round, or with it a whole match, ended for the people at this screen.
enum class LocalResult { Win, Loss, Draw, MatchWin, MatchLoss };

} // namespace noughts
