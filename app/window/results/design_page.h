#pragma once

#include "app/session/session.h"

class QWidget;

namespace voxicon {

/// The design check of the model on show: its verdict, and the design's matrix beside the model's.
[[nodiscard]] QWidget* makeDesignPage(Session& session);

/// The verdict in a few words, on a button that opens that page.
[[nodiscard]] QWidget* makeDesignStatus(Session& session);

} // namespace voxicon
