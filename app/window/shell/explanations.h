#pragma once

class QWidget;

namespace voxicon {

/// Gives each plot within `window` the sentence that explains it on hover.
void explainPlots(QWidget& window);

} // namespace voxicon
