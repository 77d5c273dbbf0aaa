#pragma once

class QMenu;
class QWidget;

namespace voxicon {

[[nodiscard]] QMenu* makeHelpMenu(QWidget* window, QMenu* lessons);

} // namespace voxicon
