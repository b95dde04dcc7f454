#pragma once

namespace noughts {

/// How a round ended for the people at this screen.
enum class LocalResult { Win, Loss, Draw };

} // namespace noughts
