// What does not fit in an element, as a list of sentences. See `Window.misfits`.
root => {
    const SMALLEST_TEXT = 11, SMALLEST_TARGET = 40, PHONE = 600, SLACK = 1.5;
    const NOT_FOR_READING = '.bp-spots, textarea, .cm-editor, .cover, .unseen, .bp-upload'; // The last hides its count of files.
    // What is still landing is judged where it will lie.
    for (const animation of root.getAnimations({subtree: true})) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    const found = new Set();
    const words = node => (node.ariaLabel || node.textContent || node.tagName).trim().slice(0, 40);
    const isShown = element => element.checkVisibility({visibilityProperty: true});

    // What scrolls up and down can be reached. What scrolls sideways is cut off.
    const isCutOff = (box, holder) => {
        if (box.left < -SLACK || box.right > innerWidth + SLACK) return true;
        for (let mayScroll = false; root.contains(holder); holder = holder.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(holder), edge = holder.getBoundingClientRect();
            const isEdge = holder === root || holder.matches('.bp-panel');
            const isBox = holder instanceof HTMLElement || holder.matches('svg:not(svg *)');
            const sticksOut = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
            const spare = box.height / 4; // A line is higher than its letters.
            const hangsOut = box.top < edge.top - spare || box.bottom > edge.bottom + spare;
            mayScroll ||= ['auto', 'scroll'].includes(overflowY);
            if (isBox && sticksOut && (isEdge || overflowX !== 'visible')) return true;
            if (isBox && hangsOut && !mayScroll && overflowY !== 'visible') return true;
        }
        return false;
    };

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (!text.data.trim() || !isShown(holder) || holder.closest(NOT_FOR_READING)) continue;
        range.selectNodeContents(text);
        // A range takes no account of squeezing.
        const box = (holder.matches('[textLength]') ? holder : range).getBoundingClientRect();
        const {a, b} = holder.getScreenCTM?.() ?? {a: 1, b: 0};
        const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
        if (!box.width) continue;
        if (size < SMALLEST_TEXT - 0.05) found.add(`"${words(text)}" is text of ${size.toFixed(1)} px`);
        if (isCutOff(box, holder)) found.add(`"${words(text)}" is cut off`);
    }

    const targets = 'button:not(.word), input, select, textarea, summary, a.jupyter-button';
    for (const element of root.querySelectorAll(`${targets}, table, svg:not(svg *)`)) {
        if (!isShown(element)) continue;
        const box = element.getBoundingClientRect();
        if (isCutOff(box, element.parentElement)) found.add(`"${words(element)}" is cut off`);
        const needsSize = innerWidth <= PHONE && element.matches(targets)
            && !element.closest('.bp-has-other-way .bp-spots');
        if (needsSize && Math.min(box.width, box.height) < SMALLEST_TARGET - 0.5) {
            found.add(`"${words(element)}" is a target of ${box.width.toFixed()}×${box.height.toFixed()} px`);
        }
    }
    return [...found];
}
