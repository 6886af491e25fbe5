import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable } from '@dnd-kit/sortable';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Tree({ id }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  const style = { padding: 12, transition, transform: transform && `translateY(${transform.y}px)` };
  return (
    <li ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </li>
  );
}

function Trees() {
  const [trees, setTrees] = useState(['Ash', 'Birch', 'Cedar', 'Elm']);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { delay: 200, tolerance: 5 } }),
  );
  const drop = ({ active, over }) =>
    setTrees(arrayMove(trees, trees.indexOf(active.id), trees.indexOf(over.id)));
  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={drop}>
      <SortableContext items={trees}>
        <ul>
          {trees.map((id) => (
            <Tree key={id} id={id} />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}

createRoot(document.querySelector('main')).render(<Trees />);
